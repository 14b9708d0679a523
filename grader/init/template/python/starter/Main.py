def total(scores: list[int]) -> int:
    """Returns the sum of the scores, which is 0 if there are none."""
    raise NotImplementedError("total is not written yet")


def count_passing(scores: list[int], pass_mark: int) -> int:
    """Returns how many of the scores are at least the pass mark."""
    raise NotImplementedError("count_passing is not written yet")
