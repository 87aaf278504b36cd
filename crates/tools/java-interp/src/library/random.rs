//! `Random`.

use crate::library::generator::Generator;
use crate::library::host::Host;
use crate::library::method::{CONSTRUCTOR, LibraryMethod, function, method};
use crate::values::Type::{self, Boolean, Double, Float, Int, Long};
use crate::values::exceptions::ILLEGAL_ARGUMENT;
use crate::values::{Result, Tool, Value};

/// A `Random` that was given no seed.
pub(crate) const UNSEEDED: Value = Value::Tool(Tool::Random, 0);

#[rustfmt::skip]
pub(crate) static RANDOM: &[LibraryMethod] = &[
    function(CONSTRUCTOR, &[], Type::Tool(Tool::Random), |host, _| Ok(add(host, None))),
    function(CONSTRUCTOR, &[Long], Type::Tool(Tool::Random), |host, args| Ok(add(host, Some(args[0].long()?)))),
    method("setSeed", &[Long], Type::Void, set_seed),
    method("nextInt", &[], Int, |host, args| Ok(Value::Int(generator(host, &args[0])?.bits(32)))),
    method("nextInt", &[Int], Int, next_below),
    method("nextInt", &[Int, Int], Int, next_between),
    method("nextLong", &[], Long, |host, args| Ok(Value::Long(generator(host, &args[0])?.long()))),
    method("nextBoolean", &[], Boolean, |host, args| Ok(Value::Boolean(generator(host, &args[0])?.bits(1) != 0))),
    method("nextFloat", &[], Float, |host, args| Ok(Value::Float(generator(host, &args[0])?.bits(24) as f32 / (1 << 24) as f32))),
    method("nextDouble", &[], Double, |host, args| Ok(Value::Double(generator(host, &args[0])?.double()))),
];

fn add(host: &mut dyn Host, seed: Option<i64>) -> Value {
    let seeded = &mut host.world().seeded;
    seeded.push(seed.map(Generator::new));
    Value::Tool(Tool::Random, seeded.len() - 1)
}

/// The generator that `random` draws from.
pub(crate) fn generator<'a>(host: &'a mut dyn Host, random: &Value) -> Result<&'a mut Generator> {
    let world = host.world();
    Ok(world.seeded[random.tool()?].as_mut().unwrap_or(&mut world.unseeded))
}

fn set_seed(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    host.world().seeded[args[0].tool()?] = Some(Generator::new(args[1].long()?));
    Ok(Value::Void)
}

fn next_below(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    match args[1].int()? {
        ..=0 => Err(ILLEGAL_ARGUMENT.saying("bound must be positive").into()),
        bound => Ok(Value::Int(generator(host, &args[0])?.below(bound))),
    }
}

fn next_between(host: &mut dyn Host, args: &[Value]) -> Result<Value> {
    let origin = args[1].int()?;
    let bound = args[2].int()?;
    if origin >= bound {
        return Err(ILLEGAL_ARGUMENT.saying("bound must be greater than origin").into());
    }
    Ok(Value::Int(generator(host, &args[0])?.between(origin, bound)))
}
