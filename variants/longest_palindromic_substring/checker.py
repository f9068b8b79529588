"""Any palindrome in s is right, if it is as long as the expected one."""


def check(s: str, expected: str, answer: str) -> bool:
    return len(answer) == len(expected) and answer in s and answer == answer[::-1]
