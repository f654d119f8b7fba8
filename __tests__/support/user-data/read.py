"""Reads user data as a node does, with parsers that the library does not use. It never looks for a datasource.

Takes a JSON list of [format, base64] on standard input, and prints a JSON list of what each one says.
"""

import base64
import json
import pathlib
import sys
import tempfile
import tomllib


def read_mime(data):
    import yaml
    from cloudinit import handlers, helpers, user_data, util
    from cloudinit.handlers.shell_script import ShellScriptPartHandler

    result = {"boothooks": [], "nodeConfigs": []}
    with tempfile.TemporaryDirectory() as folder:
        paths = helpers.Paths({"cloud_dir": folder})
        scripts = ShellScriptPartHandler(paths)

        def take(_, filename, payload, headers):
            kind = headers["Content-Type"]
            if kind == "text/x-shellscript":
                scripts.handle_part(None, kind, filename, payload, None)
            elif kind == "text/cloud-boothook":
                result["boothooks"].append(payload)
            elif kind == "text/cloud-config":
                result["cloudConfig"] = util.load_yaml(payload)
            elif kind == "application/node.eks.aws":
                result["nodeConfigs"].append(yaml.safe_load(payload))
            else:
                raise ValueError(f"a node would skip the part of type {kind}")

        handlers.walk(user_data.UserDataProcessor(paths).process(data), take, None)
        files = sorted(pathlib.Path(scripts.script_dir).glob("*"))
        result["scripts"] = [file.read_bytes().decode() for file in files]
    return result


READERS = {"mime": read_mime, "toml": lambda data: tomllib.loads(data.decode())}

json.dump([READERS[kind](base64.b64decode(data, validate=True)) for kind, data in json.load(sys.stdin)], sys.stdout)
