//! What the program's classes declare: all that one method needs to know of the others.

mod types;

use std::collections::HashMap;
use std::ops::Range;

use crate::check::imports::Imports;
use crate::library::CONSTRUCTOR;
use crate::program::{ClassId, MethodId, Role};
use crate::syntax::tree::{self as syntax, Access, File, Form, Initializer, Modifiers};
use crate::values::{ExceptionClass, Limit, Result, Span, Type, Value, try_map};

/// An index into [`Declarations::fields`].
pub(crate) type FieldId = usize;

/// No class may have more methods of one name, since each is compared with all the others.
const MOST_OVERLOADS: usize = 50;

pub(crate) struct Declarations<'a> {
    pub(crate) form: Form,
    pub(crate) imports: Imports<'a>,
    pub(crate) classes: Vec<ClassInfo<'a>>,
    pub(crate) fields: Vec<FieldInfo<'a>>,
    pub(crate) methods: Vec<MethodInfo<'a>>,
    class_named: HashMap<&'a str, ClassId>,
    /// How many of the fields are shared.
    statics: usize,
}

pub(crate) struct ClassInfo<'a> {
    pub(crate) syntax: &'a syntax::Class,
    pub(crate) name: &'static str,
    /// Whether it is the class with no name. It has one object at most, so its members need no `this`.
    pub(crate) is_implicit: bool,
    /// Whether its objects belong to an object of the class round it.
    pub(crate) is_inner: bool,
    pub(crate) fields: Range<FieldId>,
    pub(crate) initializer: MethodId,
    field_named: HashMap<&'a str, FieldId>,
    /// Constructors are under [`CONSTRUCTOR`].
    methods_named: HashMap<&'a str, Vec<MethodId>>,
}

pub(crate) struct FieldInfo<'a> {
    pub(crate) syntax: &'a syntax::Declaration,
    pub(crate) class: ClassId,
    pub(crate) modifiers: Modifiers,
    pub(crate) ty: Type,
    /// Whether there is one for the whole class: it is static, or the class is implicit.
    pub(crate) is_shared: bool,
    /// Its index among the shared fields of the program, or among the fields of an object.
    pub(crate) index: usize,
    pub(crate) constant: Option<Value>,
}

pub(crate) struct MethodInfo<'a> {
    /// `None` for an initializer, and for the constructor that a class without any is given.
    pub(crate) syntax: Option<&'a syntax::Method>,
    pub(crate) class: ClassId,
    pub(crate) role: Role,
    pub(crate) modifiers: Modifiers,
    pub(crate) parameters: Vec<Type>,
    pub(crate) result: Type,
    pub(crate) throws: Vec<&'static ExceptionClass>,
}

impl<'a> Declarations<'a> {
    /// Finds every class and member of `file`, and the types that they are declared with.
    pub(crate) fn collect(file: &'a File) -> Result<Self> {
        let mut declarations = Self {
            form: file.form,
            imports: Imports::read(file)?,
            classes: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            class_named: HashMap::new(),
            statics: 0,
        };
        for class in &file.classes {
            declarations.add_class(class)?;
        }
        for id in 0..file.classes.len() {
            declarations.add_fields(id)?;
            declarations.add_methods(id)?;
        }
        Ok(declarations)
    }

    fn add_class(&mut self, syntax: &'a syntax::Class) -> Result<()> {
        let id = self.classes.len();
        if let Some(other) = self.class_named.insert(&syntax.name, id) {
            if self.classes[other].syntax.outer != syntax.outer {
                return syntax.span.unsupported(format!("two classes named `{}`", syntax.name));
            }
            return syntax.span.error(format!("there is already a class named `{}`", syntax.name));
        }
        let is_inner =
            syntax.outer.is_some_and(|outer| !self.in_effect(syntax.modifiers, outer).is_static);
        self.classes.push(ClassInfo {
            syntax,
            name: Type::class_name(&syntax.name),
            is_implicit: id == 0 && self.form != Form::Classes,
            is_inner,
            fields: 0..0,
            initializer: 0,
            field_named: HashMap::new(),
            methods_named: HashMap::new(),
        });
        Ok(())
    }

    /// The `modifiers` of a member of `class`. Among bare statements, every member is static.
    pub(crate) fn in_effect(&self, modifiers: Modifiers, class: ClassId) -> Modifiers {
        let is_bare = class == 0 && self.form == Form::Statements;
        Modifiers { is_static: modifiers.is_static || is_bare, ..modifiers }
    }

    fn add_fields(&mut self, class: ClassId) -> Result<()> {
        let first = self.fields.len();
        let mut in_an_object = 0;
        for initializer in &self.classes[class].syntax.initializers {
            let Initializer::Fields { modifiers, declarations, .. } = initializer else { continue };
            let modifiers = self.in_effect(*modifiers, class);
            let is_shared = modifiers.is_static || self.classes[class].is_implicit;
            for syntax in declarations {
                let ty = self.declared_type(syntax, class)?;
                let name = &syntax.name;
                if self.classes[class].field_named.insert(name, self.fields.len()).is_some() {
                    return syntax
                        .span
                        .error(format!("there is already a variable named `{name}`"));
                }
                let count = if is_shared { &mut self.statics } else { &mut in_an_object };
                self.fields.push(FieldInfo {
                    syntax,
                    class,
                    modifiers,
                    ty,
                    is_shared,
                    index: *count,
                    constant: None,
                });
                *count += 1;
                syntax.span.check(Limit::Variables, *count)?;
            }
        }
        self.classes[class].fields = first..self.fields.len();
        Ok(())
    }

    fn add_methods(&mut self, class: ClassId) -> Result<()> {
        let ClassInfo { syntax: class_syntax, is_implicit, .. } = self.classes[class];
        self.classes[class].initializer = self.methods.len();
        self.methods.push(MethodInfo::unwritten(class, Role::Initializer));
        for method in &class_syntax.methods {
            let name = if method.result.is_some() { &method.name } else { CONSTRUCTOR };
            self.add_method(name, self.signature(method, class)?, method.span)?;
        }
        if !is_implicit && self.methods_named(class, CONSTRUCTOR).is_empty() {
            let constructor = MethodInfo::unwritten(class, Role::Constructor);
            self.add_method(CONSTRUCTOR, constructor, class_syntax.span)?;
        }
        Ok(())
    }

    fn signature(&self, syntax: &'a syntax::Method, class: ClassId) -> Result<MethodInfo<'a>> {
        let modifiers = self.in_effect(syntax.modifiers, class);
        let (role, result) = match &syntax.result {
            None => (Role::Constructor, Type::Void),
            Some(result) if modifiers.is_static || self.classes[class].is_implicit => {
                (Role::Static, self.result_type(result, class)?)
            }
            Some(result) => (Role::Instance, self.result_type(result, class)?),
        };
        let parameters = try_map(&syntax.parameters, |each| self.declared_type(each, class))?;
        let throws = try_map(&syntax.throws, |name| self.exception(name, class))?;
        Ok(MethodInfo { syntax: Some(syntax), class, role, modifiers, parameters, result, throws })
    }

    fn add_method(&mut self, name: &'a str, method: MethodInfo<'a>, span: Span) -> Result<()> {
        let overloads = self.classes[method.class].methods_named.entry(name).or_default();
        if overloads.iter().any(|&other| self.methods[other].erased() == method.erased()) {
            return span.error("there is already a method with this name and these parameters");
        } else if overloads.len() >= MOST_OVERLOADS {
            return span.unsupported(format!("more than {MOST_OVERLOADS} methods of one name"));
        }
        overloads.push(self.methods.len());
        self.methods.push(method);
        Ok(())
    }

    /// The class whose type is `Type::Class(name)`.
    pub(crate) fn class_of(&self, ty: Type) -> Option<ClassId> {
        if let Type::Class(name) = ty { self.class_named.get(name).copied() } else { None }
    }

    pub(crate) fn field_named(&self, class: ClassId, name: &str) -> Option<FieldId> {
        self.classes[class].field_named.get(name).copied()
    }

    pub(crate) fn methods_named(&self, class: ClassId, name: &str) -> &[MethodId] {
        self.classes[class].methods_named.get(name).map_or(&[], Vec::as_slice)
    }

    /// `class`, and then each class round it.
    pub(crate) fn outwards(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self.classes[class].syntax.outer)
    }

    /// Whether code in `user` may use a member of `owner` that has these `modifiers`.
    pub(crate) fn is_accessible(
        &self,
        modifiers: Modifiers,
        owner: ClassId,
        user: ClassId,
    ) -> bool {
        modifiers.access != Some(Access::Private)
            || self.outwards(owner).last() == self.outwards(user).last()
    }
}

impl MethodInfo<'_> {
    /// An initializer or a constructor that `class` has without its being written.
    fn unwritten(class: ClassId, role: Role) -> Self {
        Self {
            syntax: None,
            class,
            role,
            modifiers: Modifiers { is_static: role == Role::Initializer, ..Modifiers::default() },
            parameters: Vec::new(),
            result: Type::Void,
            throws: Vec::new(),
        }
    }

    /// The [erased](Type::erased) types of its parameters, in which overloads must differ.
    fn erased(&self) -> Vec<Type> {
        self.parameters.iter().map(|ty| ty.erased()).collect()
    }

    /// Whether its last parameter is written with `...`.
    pub(crate) fn is_variadic(&self) -> bool {
        self.syntax.is_some_and(|syntax| syntax.is_variadic)
    }
}
