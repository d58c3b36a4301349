language: fr
words:
  distroy <creature>: anéantir <creature>
