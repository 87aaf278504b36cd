//! `Random` and `Math.random`, by the algorithms in Java's documentation.

use java_values::Type::{self, Boolean, Double, Float, Int, Long};
use java_values::exceptions::ILLEGAL_ARGUMENT;
use java_values::{Result, Tool, Value};

use crate::host::Host;
use crate::method::{CONSTRUCTOR, Method, function, method};

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;
const STATE_BITS: u32 = 48;

/// A `Random` that was given no seed.
pub(crate) const UNSEEDED: Value = Value::Tool(Tool::Random, 0);

#[rustfmt::skip]
pub(crate) static RANDOM: &[Method] = &[
    function(CONSTRUCTOR, &[], Type::Tool(Tool::Random), |host, _| Ok(add(host, None))),
    function(CONSTRUCTOR, &[Long], Type::Tool(Tool::Random), |host, x| Ok(add(host, Some(x[0].long()?)))),
    method("setSeed", &[Long], Type::Void, set_seed),
    method("nextInt", &[], Int, |host, x| Ok(Value::Int(generator(host, &x[0])?.bits(32)))),
    method("nextInt", &[Int], Int, next_below),
    method("nextInt", &[Int, Int], Int, next_between),
    method("nextLong", &[], Long, |host, x| Ok(Value::Long(generator(host, &x[0])?.long()))),
    method("nextBoolean", &[], Boolean, |host, x| Ok(Value::Boolean(generator(host, &x[0])?.bits(1) != 0))),
    method("nextFloat", &[], Float, |host, x| Ok(Value::Float(generator(host, &x[0])?.bits(24) as f32 / (1 << 24) as f32))),
    method("nextDouble", &[], Double, |host, x| Ok(Value::Double(generator(host, &x[0])?.double()))),
];

/// All the generators of a run.
pub(crate) struct Generators {
    for_math: Generator,
    /// Every `Random` without a seed draws from this. If each started afresh, a program that makes
    /// one for each roll would roll the same number for ever.
    unseeded: Generator,
    /// For each `Random`, its own generator if it was given a seed.
    seeded: Vec<Option<Generator>>,
}

/// A linear congruential generator.
pub(crate) struct Generator {
    state: u64,
}

impl Generators {
    pub(crate) fn new(seed: i64) -> Self {
        Self { for_math: Generator::new(seed), unseeded: Generator::new(seed), seeded: vec![None] }
    }
}

impl Generator {
    fn new(seed: i64) -> Self {
        Self { state: seed as u64 ^ MULTIPLIER }
    }

    /// Steps on, and gives the top `count` bits of the state.
    fn bits(&mut self, count: u32) -> i32 {
        self.state =
            self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) % (1 << STATE_BITS);
        (self.state >> (STATE_BITS - count)) as i32
    }

    fn long(&mut self) -> i64 {
        (i64::from(self.bits(32)) << 32).wrapping_add(self.bits(32).into())
    }

    fn double(&mut self) -> f64 {
        let numerator = (i64::from(self.bits(26)) << 27) + i64::from(self.bits(27));
        numerator as f64 / (1_i64 << 53) as f64
    }

    /// A number from 0 up to a positive `bound`.
    pub(crate) fn below(&mut self, bound: i32) -> i32 {
        if bound.count_ones() == 1 {
            return ((i64::from(bound) * i64::from(self.bits(31))) >> 31) as i32;
        }
        self.remainder(bound)
    }

    /// A number from `origin` up to a greater `bound`. Java finds it in another way than [`Self::below`].
    fn between(&mut self, origin: i32, bound: i32) -> i32 {
        let count = bound.wrapping_sub(origin);
        if count.count_ones() == 1 {
            return (self.bits(32) & count.wrapping_sub(1)) + origin;
        } else if count > 0 {
            return self.remainder(count) + origin;
        }
        loop {
            let candidate = self.bits(32);
            if (origin..bound).contains(&candidate) {
                return candidate;
            }
        }
    }

    /// Draws until the number is outside the last, incomplete run of `count`, so that there is no bias.
    fn remainder(&mut self, count: i32) -> i32 {
        loop {
            let drawn = self.bits(31);
            if (drawn - drawn % count).checked_add(count - 1).is_some() {
                return drawn % count;
            }
        }
    }
}

fn add(host: &mut dyn Host, seed: Option<i64>) -> Value {
    let seeded = &mut host.world().generators.seeded;
    seeded.push(seed.map(Generator::new));
    Value::Tool(Tool::Random, seeded.len() - 1)
}

/// The generator that `random` draws from.
pub(crate) fn generator<'a>(host: &'a mut dyn Host, random: &Value) -> Result<&'a mut Generator> {
    let generators = &mut host.world().generators;
    Ok(generators.seeded[random.tool()?].as_mut().unwrap_or(&mut generators.unseeded))
}

pub(crate) fn math_random(host: &mut dyn Host, _: &[Value]) -> Result<Value> {
    Ok(Value::Double(host.world().generators.for_math.double()))
}

fn set_seed(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    host.world().generators.seeded[x[0].tool()?] = Some(Generator::new(x[1].long()?));
    Ok(Value::Void)
}

fn next_below(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    match x[1].int()? {
        ..=0 => Err(ILLEGAL_ARGUMENT.saying("bound must be positive").into()),
        bound => Ok(Value::Int(generator(host, &x[0])?.below(bound))),
    }
}

fn next_between(host: &mut dyn Host, x: &[Value]) -> Result<Value> {
    let (origin, bound) = (x[1].int()?, x[2].int()?);
    if origin >= bound {
        return Err(ILLEGAL_ARGUMENT.saying("bound must be greater than origin").into());
    }
    Ok(Value::Int(generator(host, &x[0])?.between(origin, bound)))
}
