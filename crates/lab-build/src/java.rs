use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use lab_process::Launch;
use lab_text::regex;

use crate::error::BuildError;
use crate::project::{Project, find};
use crate::sources::{Language, Source};

/// For a quick start, and so that a killed JVM leaves no file of statistics behind.
const JVM_OPTIONS: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

/// The top-level names in one file.
#[derive(Debug, Default, PartialEq)]
struct Outline {
    package: Vec<String>,
    public_class: Option<String>,
    main_class: Option<String>,
}

pub(crate) fn build(project: &Project<'_>, notes: &mut Vec<String>) -> Result<Launch, BuildError> {
    let (javac, java) = (find(&["javac"])?, find(&["java"])?);
    // javac wants each file in its package's folder, under its class's name. Course sites
    // rename uploads, so neither can be relied on. The main file goes last, to win any clash.
    let others = project.sources.iter().filter(|source| source.language == Language::Java);
    for source in others.chain([project.main]) {
        let path = project.folder.join(proper_path(source));
        fs::create_dir_all(path.parent().unwrap_or(&project.folder))?;
        fs::write(path, &source.text)?;
    }
    let outline = Outline::of(project.main);
    if outline.public_class.is_some_and(|class| class != project.main.stem()) {
        notes.push(
            "The file is not named after its public class, so it was renamed to compile it."
                .to_owned(),
        );
    }

    let mut arguments: Vec<OsString> =
        JVM_OPTIONS.map(|option| format!("-J{option}").into()).to_vec();
    // Inline concatenation spares each launch the JVM's slow way of setting `+` up.
    let options = "-encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline -sourcepath . -cp .classes -d .classes";
    arguments.extend(options.split(' ').map(OsString::from));
    arguments.extend(project.files_to_compile().map(|source| proper_path(source).into()));
    fs::create_dir(project.folder.join(".classes"))?;
    project.compile(&javac, arguments)?;

    let mut class = outline.package;
    class.push(outline.main_class.unwrap_or_else(|| project.main.stem()));
    let class = class.join(".");
    let options = ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", ".classes", &class];
    Ok(project.launch(java, JVM_OPTIONS.into_iter().chain(options)))
}

fn proper_path(source: &Source) -> PathBuf {
    let outline = Outline::of(source);
    let name = outline.public_class.or(outline.main_class);
    let name = name.unwrap_or_else(|| source.stem().replace(['@', '-'], "_"));
    outline.package.iter().collect::<PathBuf>().join(name + ".java")
}

impl Outline {
    fn of(source: &Source) -> Self {
        let landmark = regex!(
            r"\bpackage\s+([^;\s/\\]+)\s*;|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+([^\s{<(/\\]+)|\bvoid\s+main\s*\(|[{}]"
        );
        let mut outline = Self::default();
        let mut depth = 0;
        let mut class = None;
        for found in landmark.captures_iter(&source.code()) {
            if let Some(package) = found.get(1) {
                outline.package = package.as_str().split('.').map(String::from).collect();
            } else if let Some(name) = found.get(3) {
                if depth == 0 {
                    class = Some(name.as_str().to_owned());
                    outline.public_class = outline.public_class.or(found.get(2).and(class.clone()));
                }
            } else {
                match &found[0] {
                    "{" => depth += 1,
                    "}" => depth -= 1,
                    _ if depth == 1
                        && (outline.main_class.is_none() || class == outline.public_class) =>
                    {
                        outline.main_class.clone_from(&class);
                    }
                    _ => {}
                }
            }
        }
        outline
    }
}

#[test]
fn comments_and_inner_classes_do_not_mislead() {
    let text = "// package no; public class No\npackage cse.games;\nclass Helper { char c = '{'; }\n\
                public final class Game { class Inner {} public static void main(String[] a) {} }";
    let source = Source {
        path: "upload-1.java".into(),
        language: Language::Java,
        text: text.to_owned(),
        has_main: true,
        is_instructors: false,
    };
    assert_eq!(Outline::of(&source).main_class.as_deref(), Some("Game"));
    assert_eq!(proper_path(&source), PathBuf::from("cse/games/Game.java"));
}
