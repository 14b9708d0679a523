def total(scores):
    result = 0
    for score in scores:
        result += score
    return result


def count_passing(scores, pass_mark):
    passing = 0
    for score in scores:
        if score >= pass_mark:
            passing += 1
    return passing
