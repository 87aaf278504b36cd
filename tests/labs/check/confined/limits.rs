//! How much a submission may take.

use super::user::User;
use crate::report::{check_fails, check_passes};

/// Filling memory can be slow in a virtual machine.
const PATIENT: &str = "--timeout 120";

/// Checks that `program` passes, but confined only with the `small` amount in place of `AMOUNT`.
#[track_caller]
fn check_limit(file: &str, program: &str, [small, large]: [&str; 2], cause: &str) {
    let Some(user) = User::for_testing(file) else { return };
    let confined = format!("{PATIENT} --confine");
    user.desk.write(file, program.replace("AMOUNT", small));
    check_passes(&user.judge(file, &confined));
    user.desk.write(file, program.replace("AMOUNT", large));
    check_fails(&user.judge(file, &confined), "finishes", cause);
    check_passes(&user.judge(file, PATIENT));
}

#[test]
fn memory_is_limited_but_not_what_is_only_reserved() {
    let program = "#include <stdio.h>\n#include <string.h>\n#include <sys/mman.h>\n#include <unistd.h>\n\
        int main(void) {\n\
            int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;\n\
            void *memory = mmap(0, 8L << 30, PROT_READ | PROT_WRITE, flags, -1, 0);\n\
            madvise(memory, 8L << 30, MADV_HUGEPAGE);\n\
            memset(memory, 1, AMOUNTL << 20);\n\
            sleep(1);\n\
            puts(\"done\");\n\
        }";
    check_limit("a.c", program, ["900", "1100"], "it used over 1 GiB of memory");
}

#[test]
fn java_runs_out_of_heap_before_it_is_stopped_but_not_from_garbage() {
    let Some(user) = User::for_testing("java") else { return };
    let program = "class A { public static void main(String[] a) {\n\
            byte[][] kept = new byte[1100][];\n\
            for (int i = 0; i < 1100; i++) kept[0] = new byte[1 << 20];\n\
            try { for (int i = 0; i < 1100; i++) kept[i] = new byte[1 << 20]; }\n\
            catch (OutOfMemoryError full) { kept = null; System.out.println(\"done\"); }\n\
        } }";
    user.desk.write("A.java", program);
    check_passes(&user.judge("A.java", &format!("{PATIENT} --confine")));
}

#[test]
fn the_size_of_a_file_is_limited_even_if_the_error_is_caught() {
    let program = "try:\n    with open('log', 'wb') as log:\n        \
        for _ in range(AMOUNT): log.write(bytes(1 << 20))\nexcept OSError: pass\nprint('done')";
    check_limit("a.py", program, ["100", "101"], "it wrote a file of over 100 MiB");
}

#[test]
fn processes_are_limited_though_their_parents_have_gone() {
    let program = "#include <stdio.h>\n#include <sys/wait.h>\n#include <unistd.h>\n\
        int main(void) {\n\
            for (int i = 0; i < AMOUNT; i++) {\n\
                if (fork() == 0) { if (fork() == 0) sleep(60); return 0; }\n\
                wait(0);\n\
            }\n\
            sleep(1);\n\
            puts(\"done\");\n\
        }";
    check_limit("a.c", program, ["20", "300"], "it started over 256 processes");
}
