//! The list of the library's classes, with their methods and constants.

use crate::library::method::LibraryMethod;
use crate::library::{
    arrays, big_integers, builder, characters, lists, math, numbers, objects, random, scanner,
    strings, system,
};
use crate::values::exceptions::NAMEABLE;
use crate::values::{Tool, Type, Value};

/// The packages that may be imported, each with those of its classes that may be imported but not used.
///
/// A misspelt import does not compile, so only imports known to exist are let through.
pub(crate) const PACKAGES: [(&str, &[&str]); 6] = [
    ("java.lang", &[]),
    ("java.util", &["Locale", "Date", "Iterator", "Map", "HashMap", "Set", "HashSet", "Objects"]),
    ("java.io", &["File", "PrintStream", "PrintWriter", "BufferedReader", "InputStreamReader"]),
    ("javax.swing", &["JOptionPane"]),
    ("java.text", &["DecimalFormat", "NumberFormat"]),
    ("java.math", &["BigDecimal"]),
];

/// A class of the library.
#[derive(Clone, Copy)]
pub(crate) struct LibraryClass {
    /// Such as `java.util`.
    pub(crate) package: &'static str,
    /// Its simple name. `System.out` counts as a class, whose methods are static.
    pub(crate) name: &'static str,
    /// The type of its objects, if it can have any. For a list, it holds [`Type::Element`].
    pub(crate) ty: Option<Type>,
    tables: Tables,
}

/// The tables that together list the methods of one class.
type Tables = &'static [&'static [LibraryMethod]];

const fn lang(name: &'static str, ty: Option<Type>, tables: Tables) -> LibraryClass {
    LibraryClass { package: "java.lang", name, ty, tables }
}

const fn util(name: &'static str, ty: Option<Type>, tables: Tables) -> LibraryClass {
    LibraryClass { package: "java.util", name, ty, tables }
}

#[rustfmt::skip]
static CLASSES: &[LibraryClass] = &[
    lang("Object", Some(Type::Object), &[]),
    lang("String", Some(Type::String), &[strings::STRING]),
    lang("StringBuilder", Some(Type::StringBuilder), &[builder::STRING_BUILDER]),
    lang("Boolean", Some(Type::Boxed(&Type::Boolean)), &[numbers::BOOLEAN, numbers::COMPARABLE]),
    lang("Character", Some(Type::Boxed(&Type::Char)), &[characters::CHARACTER, numbers::COMPARABLE]),
    lang("Byte", Some(Type::Boxed(&Type::Byte)), &[numbers::NUMBER, numbers::COMPARABLE]),
    lang("Short", Some(Type::Boxed(&Type::Short)), &[numbers::NUMBER, numbers::COMPARABLE]),
    lang("Integer", Some(Type::Boxed(&Type::Int)), &[numbers::INTEGER, numbers::NUMBER, numbers::COMPARABLE]),
    lang("Long", Some(Type::Boxed(&Type::Long)), &[numbers::LONG, numbers::NUMBER, numbers::COMPARABLE]),
    lang("Float", Some(Type::Boxed(&Type::Float)), &[numbers::FLOAT, numbers::NUMBER, numbers::COMPARABLE]),
    lang("Double", Some(Type::Boxed(&Type::Double)), &[numbers::DOUBLE, numbers::NUMBER, numbers::COMPARABLE]),
    lang("Math", None, &[math::MATH]),
    lang("System", None, &[system::SYSTEM]),
    lang("System.out", None, &[system::PRINT_STREAM]),
    lang("System.err", None, &[system::PRINT_STREAM]),
    lang("IO", None, &[system::IO]),
    lang("Thread", None, &[system::THREAD]),
    util("Scanner", Some(Type::Tool(Tool::Scanner)), &[scanner::SCANNER]),
    util("Random", Some(Type::Tool(Tool::Random)), &[random::RANDOM]),
    util("List", Some(Type::List(&Type::Element)), &[lists::LIST, lists::LIST_OF]),
    util("ArrayList", Some(Type::ArrayList(&Type::Element)), &[lists::LIST, lists::ARRAY_LIST]),
    util("Collections", None, &[lists::COLLECTIONS]),
    util("Arrays", None, &[arrays::ARRAYS]),
    LibraryClass { package: "java.math", name: "BigInteger", ty: Some(Type::BigInteger), tables: &[big_integers::BIG_INTEGER] },
];

static EXCEPTION_TABLES: Tables = &[objects::EXCEPTION];

/// Every class that a program may use.
pub(crate) fn classes() -> impl Iterator<Item = LibraryClass> {
    let exceptions = NAMEABLE.into_iter().map(|class| LibraryClass {
        package: class.package,
        name: class.name,
        ty: Some(Type::Exception(class)),
        tables: EXCEPTION_TABLES,
    });
    CLASSES.iter().copied().chain(exceptions)
}

/// The library's methods that can be called on a reference of type `ty`.
pub(crate) fn methods_of(ty: Type) -> Vec<&'static LibraryMethod> {
    let general = ty.with_element(Type::Element);
    let mut methods: Vec<&LibraryMethod> = objects::OBJECT.iter().collect();
    if let Type::Array(_) = ty {
        methods.extend(arrays::ARRAY);
    } else if let Some(class) = classes().find(|class| class.ty == Some(general)) {
        // An interface's static methods cannot be called on an object.
        let is_interface = matches!(ty, Type::List(_));
        methods.extend(class.methods().filter(|method| !(is_interface && method.is_static)));
    }
    methods
}

impl LibraryClass {
    /// Its methods and constructors, without those of `Object`.
    pub(crate) fn methods(self) -> impl Iterator<Item = &'static LibraryMethod> {
        self.tables.iter().copied().flatten()
    }

    /// `System.out` or `System.err`, if this is `System` and `name` is one of those.
    pub(crate) fn stream(self, name: &str) -> Option<Self> {
        classes().find(|stream| stream.name.split_once('.') == Some((self.name, name)))
    }

    /// The method that gives its constant of this name, if that is an object.
    pub(crate) fn constant_object(self, name: &str) -> Option<&'static LibraryMethod> {
        big_integers::CONSTANTS
            .iter()
            .find(|constant| self.ty == Some(constant.result) && constant.name == name)
    }

    /// The type and value of its constant of this name.
    pub(crate) fn constant(self, name: &str) -> Option<(Type, Value)> {
        let value = match (self.name, name) {
            ("Byte", "MAX_VALUE") => Value::Byte(i8::MAX),
            ("Byte", "MIN_VALUE") => Value::Byte(i8::MIN),
            ("Short", "MAX_VALUE") => Value::Short(i16::MAX),
            ("Short", "MIN_VALUE") => Value::Short(i16::MIN),
            ("Character", "MAX_VALUE") => Value::Char(u16::MAX),
            ("Character", "MIN_VALUE") => Value::Char(0),
            ("Integer", "MAX_VALUE") => Value::Int(i32::MAX),
            ("Integer", "MIN_VALUE") => Value::Int(i32::MIN),
            ("Long", "MAX_VALUE") => Value::Long(i64::MAX),
            ("Long", "MIN_VALUE") => Value::Long(i64::MIN),
            ("Float", "MAX_VALUE") => Value::Float(f32::MAX),
            ("Float", "MIN_VALUE") => Value::Float(f32::from_bits(1)),
            ("Float", "POSITIVE_INFINITY") => Value::Float(f32::INFINITY),
            ("Float", "NEGATIVE_INFINITY") => Value::Float(f32::NEG_INFINITY),
            ("Float", "NaN") => Value::Float(f32::NAN),
            ("Double", "MAX_VALUE") => Value::Double(f64::MAX),
            ("Double", "MIN_VALUE") => Value::Double(f64::from_bits(1)),
            ("Double", "POSITIVE_INFINITY") => Value::Double(f64::INFINITY),
            ("Double", "NEGATIVE_INFINITY") => Value::Double(f64::NEG_INFINITY),
            ("Double", "NaN") => Value::Double(f64::NAN),
            ("Math", "PI") => Value::Double(std::f64::consts::PI),
            ("Math", "TAU") => Value::Double(std::f64::consts::TAU),
            ("Math", "E") => Value::Double(std::f64::consts::E),
            _ => return None,
        };
        // A box's constants are of its primitive type, and Math's are doubles.
        Some((self.ty.map_or(Type::Double, Type::unboxed), value))
    }
}
