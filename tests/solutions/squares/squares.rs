//! Its prompt ends in a newline.

fn main() {
    println!("Size:");
    for line in std::io::stdin().lines().map_while(Result::ok) {
        match line.trim().parse::<i32>() {
            Ok(..0) => return println!("ERROR"),
            Ok(size @ 1..=9) => return draw(size),
            _ => println!("Size:"),
        }
    }
}

fn draw(size: i32) {
    for row in 1 - size..size {
        for column in 1 - size..size {
            print!("{}", row.abs().max(column.abs()) + 1);
        }
        println!();
    }
}
