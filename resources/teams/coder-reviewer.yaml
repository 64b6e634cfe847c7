framework: retort
name: Coder + reviewer
code_execution: true
turns: round_robin
max_rounds: 10
termination_word: TERMINATE
agents:
  - name: Coder
    part: codes
    description: Writes and runs the code, and reports what it found.
    instructions: |
      Work in small steps whose output shows whether they worked.
      Look at data before you rely on its columns, types or units.
      When a review finds a fault, mend that fault and keep the rest.
      Report only figures that a run has printed.
  - name: Reviewer
    part: reviews
    description: Reads each proposal before the user decides on it.
    instructions: |
      Ask three things of the code. Does it answer what was asked? Could it give a wrong result without failing,
      as by dropped rows, a join that repeats rows, or mixed units? Does it delete, overwrite, install or send
      anything that the task does not need?
      Name the line and the remedy for each fault. Leave matters of taste alone.
