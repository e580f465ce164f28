//! Java and Kotlin. They share the driver and the warm runner, which are written in Java.

use super::folder::Compiled;
use super::job::{Job, Launch, fill_driver};
use super::source::Source;
use crate::problem::{Parameter, Site};
use crate::stress::run::STACK_BYTES;
use crate::{Error, Result};

const DRIVER: &str = "WallhopDriver";
const LEETCODE_IMPORTS: &str =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";
const CLASS_PATH: &str = if cfg!(windows) { ".;kotlin.jar" } else { ".:kotlin.jar" };

/// The copy is named after the public class, and the class to start is found in the code.
pub(super) fn java(job: &Job) -> Result<Launch> {
    let Job { source, function, folder, .. } = *job;
    let outline = Outline::of(source, function.map_or("main", |function| function.name));
    let copy = format!("{}.java", outline.public_class.unwrap_or("Main"));
    let mut files = vec![copy.as_str()];
    let mut text = source.text.clone();
    if job.site == Site::LeetCode {
        let mut imports = LEETCODE_IMPORTS.to_string();
        if source.tokens().contains(&"Pair") {
            imports += "import javafx.util.*; ";
            files.push(folder.write("site/Pair.java", include_str!("drivers/Pair.java"))?);
        }
        // On a line that is already there, so that messages keep their line numbers.
        text.insert_str(outline.package_end, &imports);
    }
    folder.write(&copy, text)?;
    finish(job, &copy, files, outline.package.as_deref(), &outline.owner)
}

pub(super) fn kotlin(job: &Job) -> Result<Launch> {
    const COPY: &str = "Submitted.kt";
    let (text, tokens) = (&job.source.text, job.source.tokens());
    let package = tokens.first().filter(|&&token| token == "package").map(|token| {
        let line = text[job.source.offset(token) + token.len()..].split(['\n', ';', '/']).next();
        line.unwrap_or_default().trim().replace('`', "")
    });
    let imports = if job.site == Site::LeetCode && package.is_none() { "import java.util.*; " } else { "" };
    job.folder.write(COPY, format!("{imports}{text}"))?;
    let compiler = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };
    match job.folder.compile(compiler, &[COPY, "-nowarn", "-include-runtime", "-d", "kotlin.jar"])? {
        Compiled::Done(_) => {}
        Compiled::Missing => return Err(job.missing_tool("kotlinc")),
        Compiled::Refused(complaint) => return Err(job.compile_error(&complaint, COPY)),
    }
    let (name, class) = job.function.map_or(("main", "SubmittedKt"), |function| (function.name, "Solution"));
    let owner = tokens.windows(2).any(|pair| pair == ["fun", name]).then_some(class);
    finish(job, COPY, Vec::new(), package.as_deref(), owner.as_slice())
}

/// Compiles `files` with the driver and the runner. `owner` is as in [`Outline`].
fn finish(
    job: &Job,
    copy: &str,
    mut files: Vec<&str>,
    package: Option<&str>,
    owner: &[&str],
) -> Result<Launch> {
    files.push(job.folder.write("wallhop/Runner.java", include_str!("runners/Runner.java"))?);
    if let Some(function) = job.function.filter(|_| !owner.is_empty()) {
        let package = package.map_or(String::new(), |name| format!("package {name};"));
        let callee = format!("new {}().{}", owner.join("."), function.name);
        let template = include_str!("drivers/WallhopDriver.java");
        let driver = fill_driver(template, function, &callee, |parameter| match parameter {
            Parameter::Number(_) => ("int", "$"),
            Parameter::Table(_) => ("int[][]", "$"),
            Parameter::Strings(_) => ("java.lang.String[]", "$"),
        });
        files.push(job.folder.write("WallhopDriver.java", package + &driver)?);
    }
    let mut arguments = vec!["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
    // Without the inlining, each fresh load of a class would link every `+` of strings anew.
    arguments.extend(["-XDstringConcat=inline", "-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    arguments.extend(["-cp", CLASS_PATH, "-d", "."].into_iter().chain(files));
    match job.folder.compile("javac", &arguments)? {
        Compiled::Done(_) => {}
        Compiled::Missing => return Err(job.missing_tool("javac, the compiler of a JDK")),
        Compiled::Refused(complaint) => return Err(job.compile_error(&complaint, copy)),
    }
    let class = match (job.function, owner) {
        (Some(function), []) => return Err(job.missing_function(function)),
        (Some(_), _) => DRIVER.into(),
        (None, []) => {
            let cure = "this problem's solution is a program that reads standard input";
            return Err(Error::Invalid(format!("{} has no main method; {cure}", job.source.name)));
        }
        (None, owner) => owner.join("$"),
    };
    let class = package.map_or(class.clone(), |package| format!("{package}.{class}"));
    let stack = format!("-Xss{}m", STACK_BYTES >> 20);
    // A short trace, so that the end of standard error still names the exception.
    let flags =
        ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:MaxJavaStackTraceDepth=8", "-Dfile.encoding=UTF-8"];
    let runtime = ["java", &stack, "-cp", CLASS_PATH].into_iter().chain(flags);
    Ok(Launch {
        runner: Some("wallhop.Runner"),
        heap_flag: Some(|megabytes| format!("-Xmx{megabytes}m")),
        ..Launch::new(runtime, &[&class], copy)
    })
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
