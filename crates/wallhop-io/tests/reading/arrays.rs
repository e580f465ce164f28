use wallhop_io::load_numbers;

use crate::{costs, drawing, names, options, read, reads_as, refused};

fn npy(dtype: &str, fortran: bool, shape: &str, data: &[u8]) -> Vec<u8> {
    let order = if fortran { "True" } else { "False" };
    let header = format!("{{'descr': '{dtype}', 'fortran_order': {order}, 'shape': {shape}, }}\n");
    [b"\x93NUMPY\x01\x00", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

#[test]
fn every_type_in_both_orders() {
    let ones: [(&str, &[u8]); 12] = [
        ("b1", &[1]),
        ("i1", &[1]),
        ("u1", &[1]),
        ("i2", &1_i16.to_le_bytes()),
        ("u2", &1_u16.to_le_bytes()),
        ("i4", &1_i32.to_le_bytes()),
        ("u4", &1_u32.to_le_bytes()),
        ("i8", &1_i64.to_le_bytes()),
        ("u8", &1_u64.to_le_bytes()),
        ("f2", &[0x00, 0x3c]),
        ("f4", &1_f32.to_le_bytes()),
        ("f8", &1_f64.to_le_bytes()),
    ];
    for (dtype, little) in ones {
        let big: Vec<u8> = little.iter().rev().copied().collect();
        for (endian, one) in [('<', little), ('>', &big)] {
            let zero = vec![0; one.len()];
            let data = [&zero, one, one, &zero, &zero, &zero].concat();
            reads_as(npy(&format!("{endian}{dtype}"), false, "(2, 3)", &data), "", ".##/...");
            reads_as(npy(&format!("{endian}{dtype}"), true, "(2, 3)", &data), "", ".#./#..");
        }
    }
}

#[test]
fn single_precision_keeps_its_decimals() {
    let array = npy("<f4", false, "(1, 2)", &[0.1_f32.to_le_bytes(), 0.3_f32.to_le_bytes()].concat());
    assert_eq!(costs(&read(&array, "costs").grid), [0.1, 0.3]);
    reads_as(&array, "open=0.1 wall=0.3", ".#");
}

#[test]
fn a_shape_as_python_2_wrote_it() {
    reads_as(npy("|u1", false, "(2L, 3L)", &[0, 1, 0, 0, 0, 1]), "", ".#./..#");
}

#[test]
fn faults() {
    refused(npy("|u1", false, "(2, 3)", &[0; 5]), "", &["cut off"]);
    refused(npy("<f8", false, "(16000, 16000)", &[0; 8]), "", &["cut off"]);
    refused(npy("<f8", false, "(20000, 20000)", &[0; 8]), "", &["20000 x 20000"]);
    refused(npy("<f8", false, "(99999999999, 99999999999)", &[]), "", &["limit"]);
    refused(npy("|u1", false, "(2, 2, 2)", &[0; 8]), "", &["two dimensions"]);
    refused(npy("<c16", false, "(1, 1)", &[0; 16]), "", &["c16"]);
    refused(npy("|O", false, "(1, 1)", &[0; 16]), "", &["type"]);
    refused(npy("|u1", false, "(1, 2)", &[0, 9]), "", &["[0, 1]", "--wall 9"]);
    refused(b"\x93NUMPY\x02\x00\xff\xff\xff\xff{", "", &["numpy.save"]);
}

#[test]
fn an_array_in_memory() {
    let fill = |row: usize, numbers: &mut [f64]| numbers.fill(row as f64 * 255.0);
    assert_eq!(drawing(&load_numbers(2, 2, fill, &options("wall=255")).unwrap().grid), "../##");
    names(load_numbers(2, 2, fill, &options("")).unwrap_err(), &["[1, 0]"]);
}
