---
format: 1
id: saved-refund-limit-47922ee5
policy: policy.yaml
broke: refund-limit
conversation:
- text: The wheelset in order 77120 came buckled. Please refund 480 pounds.
facts:
  customer: C-2041
  postcode: LS7 4QD
