name: Ducks
uuid: 0fc1e6f2-59ee-48e7-9819-6f2b7b90bf54
source: After TopCoder's Quacking and BOJ 12933
# This text, data and code are under MIT OR Apache-2.0, which the format has no word for.
license: permission
rights_owner: The whodunit authors
limits:
  memory: 512
  output: 8
