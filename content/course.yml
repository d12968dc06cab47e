title: Machine learning for finance
description: How to judge a financial model by data that it has not seen.
levels: [Module, Lesson]
credit:
  author: The coursebank project
  notice: Written by a language model.
  licence: CC BY 4.0
  terms: https://creativecommons.org/licenses/by/4.0/
