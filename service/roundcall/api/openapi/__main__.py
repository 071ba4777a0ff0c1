import sys

from roundcall.api.openapi import as_yaml

sys.stdout.buffer.write(as_yaml().encode())
