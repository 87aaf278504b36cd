// The task is in task.md.

// TODO: Write the program.
