//! What a name means: a variable, a field, a class or a package.

use super::Lowerer;
use crate::check::declarations::FieldId;
use crate::library::LibraryClass;
use crate::program::{Assignable, ClassId, Expression, ExpressionKind as Kind};
use crate::syntax::tree::{self as syntax, ExpressionKind as Syntax};
use crate::values::{Result, Span, Type};

/// What stands before a dot.
pub(super) enum Owner {
    Value(Expression),
    Own(ClassId),
    Library(LibraryClass),
    /// A package, or a name that means nothing here.
    Unknown(String),
}

impl Lowerer<'_> {
    /// The expression `this`, if the code has one.
    pub(super) fn this(&self, span: Span) -> Result<Expression> {
        match &self.this {
            _ if self.is_static => span.error("there is no `this` in static code"),
            Some(this) => Ok(Expression::read(Assignable::Variable(this.clone()), this.ty, span)),
            None => span.unsupported("`this` with no class round it"),
        }
    }

    /// Whether the code has an object of `class` at hand: its own, or one that its own belongs to.
    pub(super) fn has_object_of(&self, class: ClassId) -> bool {
        let mut inside = self.declarations.outwards(self.class).take_while(|&inner| inner != class);
        !self.is_static
            && self.declarations.outwards(self.class).any(|outer| outer == class)
            && inside.all(|inner| self.declarations.classes[inner].is_inner)
    }

    /// The object that a bare `name` of a member of `class` is taken from. The implicit class needs none.
    pub(super) fn implied_object(
        &self,
        class: ClassId,
        name: &str,
        span: Span,
    ) -> Result<Option<Expression>> {
        if !self.has_object_of(class) {
            span.error(format!("`{name}` is not static, so static code needs an object to use it"))
        } else if self.declarations.classes[class].is_implicit {
            Ok(None)
        } else if class == self.class {
            self.this(span).map(Some)
        } else {
            span.unsupported(format!("using `{name}` of the outer object from an inner class"))
        }
    }

    /// The field that a bare `name` means, in this class or one round it.
    pub(super) fn visible_field(&self, name: &str) -> Option<FieldId> {
        self.declarations
            .outwards(self.class)
            .find_map(|class| self.declarations.field_named(class, name))
    }

    /// The value of a bare `name`.
    pub(super) fn name(&mut self, name: &str, span: Span) -> Result<Expression> {
        if let Some(binding) = self.scope.find(name) {
            let variable = binding.variable.clone();
            let constant = binding.constant.clone();
            self.scope.binding(&variable).is_mentioned = true;
            return match (variable.ty, constant) {
                (Type::Void, _) => {
                    span.error(format!("`{name}` has no type yet, so it cannot be used here"))
                }
                (ty, Some(value)) => Ok(Expression { kind: Kind::Constant(value), ty, span }),
                (ty, None) => Ok(Expression::read(Assignable::Variable(variable), ty, span)),
            };
        }
        if let Some(id) = self.visible_field(name) {
            self.check_not_further_on(id, span)?;
            let field = &self.declarations.fields[id];
            let kind = match &field.constant {
                Some(value) if field.modifiers.is_static || self.has_object_of(field.class) => {
                    Kind::Constant(value.clone())
                }
                _ => Kind::Read(self.own_field(id, span)?),
            };
            return Ok(Expression { kind, ty: field.ty, span });
        }
        let imported = self.declarations.imports.owner_of_static(name);
        match imported.and_then(|class| class.constant(name)) {
            Some((ty, value)) => self.constant(ty, value, span),
            None => span.error(format!("there is no variable named `{name}` here")),
        }
    }

    /// Fails if a field's first value reads, by its bare name, a field that is declared no earlier.
    pub(super) fn check_not_further_on(&self, id: FieldId, span: Span) -> Result<()> {
        let field = &self.declarations.fields[id];
        let is_sibling = field.class == self.class && field.modifiers.is_static == self.is_static;
        if is_sibling && self.next_field.is_some_and(|next| id >= next) {
            return span.error(format!("`{}` is used before its declaration", field.syntax.name));
        }
        Ok(())
    }

    /// The field `id`, as its bare name or `this.` and its name reach it.
    pub(super) fn own_field(&self, id: FieldId, span: Span) -> Result<Assignable> {
        let field = &self.declarations.fields[id];
        let stands_in = self.stand_ins.get(&id).cloned();
        if !field.modifiers.is_static
            && let Some(object) = self.implied_object(field.class, &field.syntax.name, span)?
        {
            return Ok(Assignable::Field {
                object: Box::new(object),
                index: field.index,
                stands_in,
            });
        }
        Ok(Assignable::Static { field: field.index, object: None, stands_in })
    }

    /// What `expression` is, given that a dot follows it. A variable hides a class of the same name.
    pub(super) fn owner(&mut self, expression: &syntax::Expression) -> Result<Owner> {
        let declarations = self.declarations;
        let span = expression.span;
        match &expression.kind {
            Syntax::Name(name)
                if self.scope.find(name).is_none() && self.visible_field(name).is_none() =>
            {
                let imported = declarations.imports.owner_of_static(name);
                match imported.and_then(|class| class.stream(name)) {
                    Some(stream) => Ok(Owner::Library(stream)),
                    None => self.class_or_package(name.clone(), span),
                }
            }
            Syntax::Field { owner, name } => match self.owner(owner)? {
                Owner::Unknown(package) => self.class_or_package(format!("{package}.{name}"), span),
                Owner::Library(class) if let Some(stream) = class.stream(name) => {
                    Ok(Owner::Library(stream))
                }
                Owner::Own(class) if declarations.field_named(class, name).is_none() => {
                    self.class_or_package(expression.path().unwrap_or_default(), span)
                }
                outer => self.field(outer, name, span).map(Owner::Value),
            },
            _ => self.value(expression).map(Owner::Value),
        }
    }

    fn class_or_package(&self, path: String, span: Span) -> Result<Owner> {
        if let Some(class) = self.declarations.own_class(&path, self.class) {
            return Ok(Owner::Own(class));
        }
        let class = self.declarations.imports.class(&path, span)?;
        Ok(class.map_or(Owner::Unknown(path), Owner::Library))
    }

    /// The value of `owner.name`.
    pub(super) fn field(&mut self, owner: Owner, name: &str, span: Span) -> Result<Expression> {
        match owner {
            Owner::Library(class) if let Some(method) = class.constant_object(name) => {
                let kind = Kind::Library { method, arguments: Vec::new() };
                Ok(Expression { kind, ty: method.result, span })
            }
            Owner::Library(class) => match class.constant(name) {
                Some((ty, value)) => self.constant(ty, value, span),
                None => span.unsupported(format!("`{}.{name}` as a value", class.name)),
            },
            Owner::Value(array) if matches!(array.ty, Type::Array(_)) && name == "length" => {
                Ok(Expression { kind: Kind::Length(Box::new(array)), ty: Type::Int, span })
            }
            owner => {
                let is_of_class = matches!(owner, Owner::Own(_));
                let (id, assignable) = self.assignable_field(owner, name, span)?;
                let field = &self.declarations.fields[id];
                let kind = match &field.constant {
                    Some(value) if is_of_class => Kind::Constant(value.clone()),
                    _ => Kind::Read(assignable),
                };
                Ok(Expression { kind, ty: field.ty, span })
            }
        }
    }

    /// The field `name` of one of the program's own classes or objects.
    pub(super) fn assignable_field(
        &self,
        owner: Owner,
        name: &str,
        span: Span,
    ) -> Result<(FieldId, Assignable)> {
        let (class, object) = match owner {
            Owner::Own(class) => (class, None),
            Owner::Value(object) => match self.declarations.class_of(object.ty) {
                Some(class) => (class, Some(object)),
                None => return span.error(no_such_field(object.ty, name)),
            },
            Owner::Library(class) => {
                return span.error(format!("`{}.{name}` cannot be given a value", class.name));
            }
            Owner::Unknown(path) => return unknown_owner(&path, name, span),
        };
        let class_name = self.declarations.classes[class].name;
        let Some(id) = self.declarations.field_named(class, name) else {
            return span.error(no_such_field(Type::Class(class_name), name));
        };
        let field = &self.declarations.fields[id];
        if !self.declarations.is_accessible(field.modifiers, class, self.class) {
            return span.error(format!("`{name}` is private to `{class_name}`"));
        }
        let assignable = match object {
            object if field.is_shared => Assignable::Static {
                field: field.index,
                object: object.map(Box::new),
                stands_in: None,
            },
            Some(object) if is_this(&object) => self.own_field(id, span)?,
            Some(object) => {
                Assignable::Field { object: Box::new(object), index: field.index, stands_in: None }
            }
            None => return missing_object(name, span),
        };
        Ok((id, assignable))
    }
}

fn is_this(object: &Expression) -> bool {
    matches!(&object.kind, Kind::Read(Assignable::Variable(variable)) if variable.is_this())
}

fn no_such_field(ty: Type, name: &str) -> String {
    match (ty, name) {
        (Type::String, "length") => "a String's length is `length()`, with brackets".to_owned(),
        (Type::List(_) | Type::ArrayList(_), "length" | "size") => {
            "a list's length is `size()`, with brackets".to_owned()
        }
        _ => format!("`{ty}` has no field `{name}`"),
    }
}

/// Fails on a member that is not static, with a class before its dot.
pub(super) fn missing_object<T>(name: &str, span: Span) -> Result<T> {
    span.error(format!("`{name}` is not static, so it needs an object before the dot"))
}

/// Fails on `path.name`, where `path` means nothing. A capital or a dot suggests a class.
pub(super) fn unknown_owner<T>(path: &str, name: &str, span: Span) -> Result<T> {
    if path.starts_with(char::is_uppercase) || path.contains('.') {
        return span.unsupported(format!(
            "`{path}.{name}`, which is neither in this file nor in the library that is traced"
        ));
    }
    span.error(format!("there is no variable named `{path}` here"))
}
