//! Giving a checked expression another type, by chapter 5 of the Java Language Specification.

use crate::program::{Expression, ExpressionKind as Kind};
use crate::values::{Result, Span, Type};

/// Converts `value` to `ty`. The caller has checked that Java allows it.
pub(crate) fn convert(value: Expression, ty: Type) -> Result<Expression> {
    let span = value.span;
    let kind = match value.constant() {
        _ if value.ty == ty => return Ok(value),
        Some(constant) if ty.is_primitive() => Kind::Constant(constant.clone().convert(ty)?),
        // A constant is narrowed before it is boxed, as in `Character c = 65`.
        Some(_) if matches!(ty, Type::Boxed(_)) => {
            Kind::Convert(Box::new(convert(value, ty.unboxed())?))
        }
        _ => Kind::Convert(Box::new(value)),
    };
    Ok(Expression { kind, ty, span })
}

/// Fails unless `value` can be assigned to a `ty`.
pub(crate) fn check_assignable(value: &Expression, ty: Type) -> Result<()> {
    let found = value.ty;
    if found.converts_to(ty) || is_constant_that_fits(value, ty.unboxed()) {
        return Ok(());
    }
    if is_inferred_list(value) && ty.element().is_some() {
        return value.span.unsupported(format!(
            "using this `{found}` as `{ty}`; make an empty list of that type, and add to it"
        ));
    }
    let hint = match value.kind {
        Kind::Assign(_) if ty == Type::Boolean => "; was `==` meant?",
        _ if found.is_numeric() && ty.is_numeric() => "; that needs a cast",
        _ => "",
    };
    value.span.error(format!("expected `{ty}`, but this is `{found}`{hint}"))
}

/// Whether `value` is a new list whose type we take from its arguments. Java also looks at its use.
pub(crate) fn is_inferred_list(value: &Expression) -> bool {
    matches!(value.ty, Type::List(_) | Type::ArrayList(_))
        && matches!(&value.kind, Kind::Library { method, arguments } if method.is_static && !arguments.is_empty())
}

/// Whether `value` is a constant no wider than `int` that a `byte`, `short` or `char` can hold.
pub(crate) fn is_constant_that_fits(value: &Expression, ty: Type) -> bool {
    let Some(constant) = value.constant() else { return false };
    value.ty.widens_to(Type::Int)
        && matches!(ty, Type::Byte | Type::Short | Type::Char)
        && constant.clone().convert(ty).and_then(|narrowed| narrowed.long()) == constant.long()
}

/// Checks the cast `(ty) value`.
pub(crate) fn cast(value: Expression, ty: Type, span: Span) -> Result<Expression> {
    if value.ty.converts_to(ty) || (value.ty.is_numeric() && ty.is_numeric()) {
        return Ok(Expression { span, ..convert(value, ty)? });
    }
    if value.ty == Type::String && ty.is_numeric() {
        return span.error(format!(
            "a String cannot be cast to `{ty}`; use `Integer.parseInt` or `Double.parseDouble`"
        ));
    } else if value.ty != Type::Object && ty.is_primitive() {
        return span.error(format!("`{}` cannot be cast to `{ty}`", value.ty));
    }
    check_may_be(value.ty, ty.boxed(), span)?;
    convert(Expression { kind: Kind::Downcast(Box::new(value)), ty: ty.boxed(), span }, ty)
}

/// Fails unless a reference of type `ours` might be a `theirs`, and a running program could tell.
pub(crate) fn check_may_be(ours: Type, theirs: Type, span: Span) -> Result<()> {
    if !(ours.is_reference() && theirs.is_reference() && are_related(ours, theirs))
        || ours == Type::Null
    {
        return span.error(format!("`{ours}` cannot be cast to `{theirs}`"));
    } else if theirs.erased() != theirs && ours.erased() == ours {
        return span
            .unsupported(format!("a cast from `{ours}` to `{theirs}`, which Java cannot check"));
    }
    Ok(())
}

/// Whether two references could be to the same object.
pub(crate) fn are_related(ours: Type, theirs: Type) -> bool {
    ours.widens_to(theirs) || theirs.widens_to(ours)
}

/// Refuses a value whose text would only say where it is stored.
pub(crate) fn check_printable(value: &Expression) -> Result<()> {
    match value.ty {
        Type::Array(_) => value
            .span
            .unsupported("printing an array, or joining one to a String; use `Arrays.toString`"),
        Type::Tool(tool) => value.span.unsupported(format!("printing a {}", tool.name())),
        _ => Ok(()),
    }
}
