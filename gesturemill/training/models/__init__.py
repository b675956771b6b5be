"""The two generators, and the blocks and samplers that they share."""
