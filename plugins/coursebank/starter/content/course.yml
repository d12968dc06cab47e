# yaml-language-server: $schema=../.vscode/course.schema.json
title: COURSE_TITLE

# Credit is shown on every page and goes into every download. To name yourself, remove the # signs.
# credit:
#   author: Your name
#   licence: CC BY 4.0
