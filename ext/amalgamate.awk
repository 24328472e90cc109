# Joins the sources named on the command line into one C file, on standard output.
# Each of the project's headers is pasted in where it is first included. What they declare becomes
# static, so that the entry point is the only name that a program linking this file can see.

function paste(path,    line, header, is_header) {
  if (path in pasted) return
  pasted[path] = 1
  is_header = path ~ /\.h$/
  print "/******** " path " ********/"
  while ((status = getline line < path) > 0) {
    if (line ~ /^#include "(core|sqlite)\//) {
      split(line, header, "\"")
      paste("ext/" header[2])
    } else if (line ~ /^(extern )?(const )?[a-z0-9_]+ \*?fire_[a-z_]+(\[[A-Z_]+\])?(;| =)/) {
      sub(/^extern /, "", line)
      print "static " line
    } else if (is_header && line ~ /^[A-Za-z].*[ *]fire_[a-z0-9_]+\(/ && line !~ /^(static|typedef) |FIRE_INLINE/) {
      print "static " line
    } else {
      print line
    }
  }
  if (status < 0) {
    print "cannot read " path > "/dev/stderr"
    exit 1
  }
  close(path)
}

BEGIN {
  print "/* fire_escape in one generated file. It needs fire_escape.h beside it. */"
  for (i = 1; i < ARGC; i++) paste(ARGV[i])
}
