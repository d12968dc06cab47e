# Its own words are all Greek, so that any other word on a page is the interface's.
title: Μάθημα
credit: {author: Το έργο, source: "https://example.org/", terms: Ελεύθερη χρήση}
credit_for:
  "*.svg": {notice: Σχήμα του έργου, source: Αρχείο}
