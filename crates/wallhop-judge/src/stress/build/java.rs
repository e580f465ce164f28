//! Java: the copy is named after the public class, and the class to start is found in the code.

use super::{Compiled, Folder, Launch, Source, fill_driver, missing_function, missing_tool};
use crate::problem::{Function, Site};
use crate::stress::run::STACK_BYTES;
use crate::{Error, Result};

const DRIVER: &str = "WallhopDriver";
const LEETCODE_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

pub(super) fn build(source: &Source, function: Option<&Function>, folder: &Folder) -> Result<Launch> {
    let outline = Outline::of(source, function.map_or("main", |function| function.name));
    let file_name = format!("{}.java", outline.public_class.unwrap_or("Main"));
    let mut files = vec![file_name.clone()];
    let mut text = source.text.clone();
    if function.is_some_and(|function| function.site == Site::LeetCode) {
        let mut imports = LEETCODE_IMPORTS.to_string();
        if source.tokens().contains(&"Pair") {
            imports += "import javafx.util.*; ";
            files.push("site/Pair.java".into());
            folder.write("site/Pair.java", include_str!("drivers/Pair.java"))?;
        }
        // On a line that is already there, so that messages keep their line numbers.
        text.insert_str(outline.package_end, &imports);
    }
    folder.write(&file_name, text)?;
    if let Some(function) = function.filter(|_| !outline.owner.is_empty()) {
        let package = outline.package.as_ref().map_or(String::new(), |name| format!("package {name};"));
        let call = format!("new {}().{}", outline.owner.join("."), function.name);
        let driver = fill_driver(include_str!("drivers/WallhopDriver.java"), function, "int", "int[][]");
        files.push(format!("{DRIVER}.java"));
        folder.write(&format!("{DRIVER}.java"), package + &driver.replace("FUNCTION", &call))?;
    }

    let mut arguments = vec!["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
    arguments.extend(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."]);
    arguments.extend(files.iter().map(String::as_str));
    match folder.compile("javac", &arguments)? {
        Compiled::Done(_) => {}
        Compiled::Missing => return Err(missing_tool(source, "javac, the compiler of a JDK")),
        Compiled::Refused(complaint) => return Err(folder.compile_error(&complaint, &file_name, source)),
    }
    let class = match (function, &outline.owner[..]) {
        (Some(function), []) => return Err(missing_function(source, function)),
        (Some(_), _) => DRIVER.into(),
        (None, []) => {
            let cure = "this problem's solution is a program that reads standard input";
            return Err(Error::Invalid(format!("{} has no class with a main method; {cure}", source.name)));
        }
        (None, owner) => owner.join("$"),
    };
    let class = outline.package.map_or(class.clone(), |package| format!("{package}.{class}"));
    let stack = format!("-Xss{}m", STACK_BYTES >> 20);
    // A short trace, so that the end of standard error still names the exception.
    let flags =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:MaxJavaStackTraceDepth=8", "-Dfile.encoding=UTF-8"];
    let words =
        ["java", &stack].into_iter().chain(flags).chain(["-cp", ".", &class]).map(Into::into).collect();
    Ok(Launch { words, memory_flag: Some(heap_flag), file_name })
}

/// Told of the limit, the collector works before garbage would pass it.
fn heap_flag(limit: usize) -> String {
    format!("-Xmx{}m", (limit >> 20).clamp(16, 1 << 16))
}

#[derive(Default)]
struct Outline<'a> {
    package: Option<String>,
    /// Where imports may begin.
    package_end: usize,
    public_class: Option<&'a str>,
    /// The class that declares the method, after those that it is nested in. Empty if none does.
    owner: Vec<&'a str>,
}

impl<'a> Outline<'a> {
    fn of(source: &'a Source, method: &str) -> Self {
        let tokens = source.tokens();
        let mut outline = Self::default();
        if let (Some(&"package"), Some(end)) = (tokens.first(), tokens.iter().position(|&token| token == ";"))
        {
            outline.package = Some(tokens[1..end].concat());
            outline.package_end = source.offset(tokens[end]) + 1;
        }
        // For each open brace, the class whose body it begins.
        let mut blocks: Vec<Option<&str>> = Vec::new();
        let (mut declared, mut is_public) = (None, false);
        for window in tokens.windows(3) {
            match *window {
                ["public", ..] if blocks.is_empty() => is_public = true,
                [
                    "class" | "interface" | "enum" | "record",
                    name,
                    "{" | "<" | "(" | "extends" | "implements",
                ] => {
                    declared = Some(name);
                    if std::mem::take(&mut is_public) {
                        outline.public_class.get_or_insert(name);
                    }
                }
                ["{", ..] => blocks.push(declared.take()),
                ["}", ..] => _ = blocks.pop(),
                ["void" | "int" | "long" | "Integer", name, "("] if name == method => {
                    let owner: Vec<_> = blocks.iter().copied().collect::<Option<_>>().unwrap_or_default();
                    // Of several, a judge would take the one with the name that it prescribes.
                    let prescribed = if method == "main" { "Main" } else { "Solution" };
                    if outline.owner.is_empty() || owner == [prescribed] {
                        outline.owner = owner;
                    }
                }
                _ => {}
            }
        }
        outline
    }
}
