title: Every type
credit: {author: The coursebank project, source: "https://example.org/types", licence: CC BY 4.0}
