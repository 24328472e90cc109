# Writes each ```sql block of the Markdown files as FOLDER/NAME.sql, and the ```text block that must
# come next as FOLDER/NAME.expected. A .load line is left out, since the runner chooses the build.

/^```/ && !open {
  open = 1
  out = ""
  if ($0 == "```text" && waiting) out = waiting ".expected"
  else if (waiting) exit 1
  waiting = ""
  if ($0 == "```sql") {
    page = FILENAME
    gsub(/[\/.]/, "-", page)
    waiting = folder "/" page "-" FNR
    out = waiting ".sql"
  }
  next
}
/^```/ { open = 0; close(out); next }
open && out && !/^\.(load|read sql\/mazes\.sql)/ { print > out }

END {
  if (waiting) print waiting ": no ```text block shows this example's output"
  exit waiting != ""
}
