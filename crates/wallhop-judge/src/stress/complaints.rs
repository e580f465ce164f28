//! What the words of compilers and runtimes mean.

/// What Java, Python, C++ and Node say when they die for want of memory.
const OUT_OF_MEMORY: [&str; 4] =
    ["java.lang.OutOfMemoryError", "\nMemoryError", "std::bad_alloc", "JavaScript heap out of memory"];

/// Words, and the cause and cure behind any of them.
const CAUSES: &[(&[&str], &str)] = &[
    (
        &[
            "Missing parentheses in call to",
            "name 'raw_input' is not defined",
            "name 'xrange' is not defined",
            "No module named 'Queue'",
            "has no attribute 'maxint'",
            "has no attribute 'has_key'",
            "has no attribute 'iteritems'",
        ],
        "This looks like Python 2. Port it to Python 3, or give a command: -- python2 FILE.",
    ),
    (
        &[
            "directory: 'input.txt'",
            "directory: './input.txt'",
            "input.txt (No such",
            "open 'input.txt'",
            "open './input.txt'",
        ],
        "It opens input.txt, which a judge does not have. Read standard input.",
    ),
    (
        &["Queue is not defined", "Deque is not defined"],
        "LeetCode loads libraries that plain Node lacks. Put a class of that name in your file.",
    ),
];

pub(super) fn is_out_of_memory(stderr: &str) -> bool {
    OUT_OF_MEMORY.iter().any(|words| stderr.contains(words))
}

pub(super) fn explain(stderr: &str) -> Option<&'static str> {
    CAUSES.iter().find(|(signs, _)| signs.iter().any(|words| stderr.contains(words))).map(|&(_, cause)| cause)
}
