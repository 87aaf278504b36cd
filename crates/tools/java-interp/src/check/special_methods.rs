//! The methods that Java itself calls: `main`, and those of `Object`.

use crate::check::declarations::{Declarations, MethodInfo};
use crate::library::CONSTRUCTOR;
use crate::program::{ClassId, MethodId, Role};
use crate::syntax::tree::Access;
use crate::values::{Result, Type};

/// The methods of `Object` that a class may replace: each one's name, parameters and result.
const REPLACEABLE: [(&str, &[Type], Type); 3] = [
    ("toString", &[], Type::String),
    ("equals", &[Type::Object], Type::Boolean),
    ("hashCode", &[], Type::Int),
];
/// Its other methods.
const TAKEN: [&str; 6] = ["clone", "finalize", "getClass", "notify", "notifyAll", "wait"];

/// Whether every object has a method of this `name`.
pub(crate) fn is_of_every_object(name: &str) -> bool {
    TAKEN.contains(&name) || REPLACEABLE.iter().any(|(other, ..)| *other == name)
}

/// The method of `class` that has this `name` and exactly these `parameters`.
pub(crate) fn find(
    declarations: &Declarations<'_>,
    class: ClassId,
    name: &str,
    parameters: &[Type],
) -> Option<MethodId> {
    let mut overloads = declarations.methods_named(class, name).iter().copied();
    overloads.find(|&id| declarations.methods[id].parameters == parameters)
}

/// Checks each method that has the name and parameters of one of `Object`'s, or says that it has.
pub(crate) fn check_overrides(declarations: &Declarations<'_>) -> Result<()> {
    for method in &declarations.methods {
        let Some(syntax) = method.syntax else { continue };
        if method.role == Role::Constructor {
            continue;
        }
        let name = syntax.name.as_str();
        let span = syntax.span;
        let replaced = REPLACEABLE
            .iter()
            .find(|(other, parameters, _)| *other == name && method.parameters == *parameters);
        match replaced {
            Some((.., result)) if !can_replace(method, *result) => {
                return span.error(format!(
                    "`{name}` must be `public {result}`, neither static nor throwing a checked exception"
                ));
            }
            Some(_) => {}
            None if TAKEN.contains(&name)
                && matches!(method.parameters[..], [] | [Type::Long] | [Type::Long, Type::Int]) =>
            {
                return span.unsupported(format!(
                    "a method of your own named `{name}`, as every object has one"
                ));
            }
            None if method.modifiers.overrides => {
                return span.error("this is marked `@Override`, but overrides nothing");
            }
            None => {}
        }
    }
    Ok(())
}

fn can_replace(method: &MethodInfo<'_>, result: Type) -> bool {
    method.result == result
        && method.modifiers.access == Some(Access::Public)
        && !method.modifiers.is_static
        && !method.throws.iter().any(|class| class.is_checked())
}

fn is_private(method: &MethodInfo<'_>) -> bool {
    method.modifiers.access == Some(Access::Private)
}

/// The `main` of `class` that Java would start at. It prefers one that takes a `String[]`.
fn main_of(declarations: &Declarations<'_>, class: ClassId) -> Option<MethodId> {
    for parameters in [&[Type::String.array()][..], &[]] {
        let Some(id) = find(declarations, class, "main", parameters) else { continue };
        let method = &declarations.methods[id];
        if !is_private(method) && method.result == Type::Void {
            return Some(id);
        }
    }
    None
}

/// Finds `main`, and the constructor of the object that it is called on if it needs one.
///
/// Of several classes with a `main`, the public one is taken, or else the first.
pub(crate) fn find_main(declarations: &Declarations<'_>) -> Result<(MethodId, Option<MethodId>)> {
    let mut classes: Vec<ClassId> = (0..declarations.classes.len()).collect();
    classes.retain(|&class| declarations.classes[class].syntax.outer.is_none());
    classes.sort_by_key(|&class| {
        declarations.classes[class].syntax.modifiers.access != Some(Access::Public)
    });

    for &class in &classes {
        let Some(main) = main_of(declarations, class) else { continue };
        if declarations.methods[main].role == Role::Static {
            return Ok((main, None));
        }
        return match find(declarations, class, CONSTRUCTOR, &[]) {
            Some(id) if !is_private(&declarations.methods[id]) => Ok((main, Some(id))),
            _ => declarations.classes[class].syntax.span.error(
                "`main` must be `static`, or its class needs a constructor without parameters",
            ),
        };
    }

    let mut written = declarations.methods.iter().filter_map(|method| method.syntax);
    match written.find(|method| method.name.eq_ignore_ascii_case("main")) {
        Some(main) => main.span.error(
            "a program starts at `public static void main(String[] args)`, or at `void main()`",
        ),
        None => {
            declarations.classes[classes[0]].syntax.span.error("this class has no `main` method")
        }
    }
}
