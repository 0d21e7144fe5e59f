import os

from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = os.environ.get("MAGICKNIGHT_TEST_PLATFORM", "offscreen")

settings.register_profile("steady", deadline=None, derandomize=True, database=None)
settings.register_profile("thorough", deadline=None, max_examples=5000, database=None)
settings.load_profile("steady")
