//! Has cargo notice a new file in the embedded folder.

fn main() {
    println!("cargo::rerun-if-changed=boards");
}
