//! The problems. To add one, write its file and list it here.

mod atcoder_arc005_c;
mod boj_1261;
mod boj_14442;
mod boj_1600;
mod boj_2178;
mod boj_2206;
mod boj_7576;
mod cses_1193;
mod leetcode_1091;
mod leetcode_1293;
mod leetcode_2290;
mod programmers_121690;
mod programmers_1844;

pub(crate) static ALL: &[&crate::Problem] = &[
    &boj_14442::PROBLEM,
    &programmers_1844::PROBLEM,
    &programmers_121690::PROBLEM,
    &boj_2206::PROBLEM,
    &boj_2178::PROBLEM,
    &boj_1600::PROBLEM,
    &boj_1261::PROBLEM,
    &boj_7576::PROBLEM,
    &leetcode_1293::PROBLEM,
    &leetcode_1091::PROBLEM,
    &leetcode_2290::PROBLEM,
    &cses_1193::PROBLEM,
    &atcoder_arc005_c::PROBLEM,
];
