"""A score that equals the pass mark passes too, and you leave it out. Look at your comparison."""


def count_passing(scores: list[int], pass_mark: int) -> int:
    return sum(score > pass_mark for score in scores)
