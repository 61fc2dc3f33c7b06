def clock(seconds: int) -> str:
    """
    >>> clock(65), clock(3605)
    ('1:05', '1:00:05')
    """
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
