def total(scores: list[int]) -> int:
    return sum(scores)


def count_passing(scores: list[int], pass_mark: int) -> int:
    return sum(score >= pass_mark for score in scores)
