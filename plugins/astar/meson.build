sources = files(
)
tests = []
