"""Checking JSON against the machine-readable description of the Bot API."""

import functools
import json

from benchmarks.outside_data import outside_data
from bot.sandbox.files import SandboxFile

SPEC_PATH = outside_data("telegram", "api.json")
_PLAIN = {
    "Boolean": (bool,),
    "Float": (int, float),
    "InputFile": (SandboxFile,),
    "Integer": (int,),
    "String": (str,),
}


@functools.cache
def spec():
    return json.loads(SPEC_PATH.read_text(encoding="utf-8"))


def faults_of_call(call):
    returns = spec()["methods"][call.method]["returns"]
    faults = faults_of_request(call)
    if call.result is not None:
        faults += faults_of(call.result, returns, f"{call.method}()")
    return faults


def faults_of_request(call):
    method = spec()["methods"][call.method]
    names = {field["name"] for field in method.get("fields", [])}
    # An album's uploads travel under names of the sender's choosing.
    params = {k: v for k, v in call.params.items() if k in names or not isinstance(v, SandboxFile)}
    return _faults_of_fields(params, method, call.method)


def faults_of(value, types, where):
    """What keeps the value from being any one of the types; empty if it is one."""
    return min((_faults_of_type(value, name, where) for name in types), key=len)


def _faults_of_type(value, name, where):
    if name.startswith("Array of ") and isinstance(value, list):
        item_type = [name.removeprefix("Array of ")]
        return [fault for item in value for fault in faults_of(item, item_type, f"{where}[]")]
    if name in spec()["types"] and name not in _PLAIN and isinstance(value, dict):
        described = spec()["types"][name]
        if subtypes := described.get("subtypes"):
            return faults_of(value, subtypes, where)
        return _faults_of_fields(value, described, where)
    return [] if type(value) in _PLAIN.get(name, ()) else [f"{where} is not {name}"]


def _faults_of_fields(value, described, where):
    fields = {field["name"]: field for field in described.get("fields", [])}
    faults = [f"{where}.{name} is unknown" for name in value if name not in fields]
    for name, field in fields.items():
        if name in value:
            faults += faults_of(value[name], field["types"], f"{where}.{name}")
        elif field["required"]:
            faults.append(f"{where}.{name} is missing")
    return faults
