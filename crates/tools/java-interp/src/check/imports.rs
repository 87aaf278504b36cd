//! Which of the library's classes a file can name.

use crate::library::{LibraryClass, PACKAGES, classes};
use crate::syntax::tree::{File, Form, Import};
use crate::values::{Result, Span};

/// The imports of a file, all of which are known to exist.
pub(crate) struct Imports<'a> {
    file: &'a File,
    /// The classes that static members come from, each with the member's name, or `None` for `*`.
    statics: Vec<(LibraryClass, Option<&'a str>)>,
}

impl<'a> Imports<'a> {
    pub(crate) fn read(file: &'a File) -> Result<Self> {
        let mut statics = Vec::new();
        for import in &file.imports {
            let name = import.name.as_deref();
            let owner = &import.owner;
            let is_known = match qualified(owner) {
                Some(class) if import.is_static => {
                    statics.push((class, name));
                    name.is_none_or(|name| has_static(class, name))
                }
                _ => !import.is_static && exists(import),
            };
            if !is_known {
                let path = format!("{owner}.{}", name.unwrap_or("*"));
                return import
                    .span
                    .unsupported(format!("`{path}`, which is misspelt or is not traced"));
            }
            let mut top_classes = file.classes.iter().filter(|class| class.outer.is_none());
            if !import.is_static && top_classes.any(|class| Some(&*class.name) == name) {
                return import.span.error("this file has a class of its own with the same name");
            }
        }
        statics.sort_by_key(|(class, name)| (class.name, *name));
        statics.dedup_by_key(|(class, name)| (class.name, *name));
        Ok(Self { file, statics })
    }

    /// The library's class that `path` names, such as `Math` or `java.util.Scanner`.
    pub(crate) fn class(&self, path: &str, span: Span) -> Result<Option<LibraryClass>> {
        let Some(class) = classes().find(|class| class.name == path) else {
            return Ok(qualified(path));
        };
        let package = class.package;
        let is_imported = self.file.imports.iter().any(|import| {
            import.owner == package && import.name.as_ref().is_none_or(|name| name == path)
        });
        // Code with no class round it needs no imports.
        if is_imported || package == "java.lang" || self.file.form != Form::Classes {
            return Ok(Some(class));
        }
        span.error(format!("{path} needs `import {package}.{path};` at the top of the file"))
    }

    /// The class that a static import brings the member `name` from.
    pub(crate) fn owner_of_static(&self, name: &str) -> Option<LibraryClass> {
        let mut owners = self.statics.iter().filter(|(class, imported)| {
            imported.is_none_or(|imported| imported == name) && has_static(*class, name)
        });
        // Overloads from several classes are not merged, so such a name is not found.
        let (first, _) = owners.next()?;
        if owners.all(|(other, _)| other.name == first.name) { Some(*first) } else { None }
    }
}

/// The class that `path` names with its package.
fn qualified(path: &str) -> Option<LibraryClass> {
    classes().find(|class| {
        path.strip_prefix(class.package).and_then(|rest| rest.strip_prefix('.')) == Some(class.name)
    })
}

fn has_static(class: LibraryClass, name: &str) -> bool {
    class.constant(name).is_some()
        || class.stream(name).is_some()
        || class.methods().any(|method| method.is_static && method.name == name)
}

fn exists(import: &Import) -> bool {
    let Some((_, unused)) = PACKAGES.iter().find(|(package, _)| *package == import.owner) else {
        return false;
    };
    import.name.as_deref().is_none_or(|name| {
        unused.contains(&name) || qualified(&format!("{}.{name}", import.owner)).is_some()
    })
}
