name: Black Vienna
uuid: 276aebf1-e48f-4891-8372-0cf423e3b0c6
source: After ICPC Mid-Central USA 2009, problem D
# This text, data and code are under MIT OR Apache-2.0, which the format has no word for.
license: permission
rights_owner: The whodunit authors
limits:
  memory: 128
  output: 8
