name: Multi Communication
uuid: 4c44c1f6-8d77-445a-8e5a-c4d426ae6d9e
source: After the JOI Spring Training Camp 2024/25, day 3
# This text, data and code are under MIT OR Apache-2.0, which the format has no word for.
license: permission
rights_owner: The whodunit authors
limits:
  memory: 2048
  output: 8
type: scoring
validation: custom score
grading:
  objective: max
  show_test_data_groups: true
