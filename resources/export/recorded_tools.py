async def call_tool(name: object = None, /, **arguments: object) -> object:
    """Retort's tools are not here. This gives the answers that they gave in the chat, in the same order."""
    import json

    name = arguments.pop("name", None) if name is None else name
    calls = globals()["RECORDED_CALLS"]
    wanted = json.loads(json.dumps(arguments, default=str))
    matches = [call for call in calls if name in call["names"] and call["arguments"] == wanted]
    if not matches:
        raise RuntimeError(f"No call of {name} with these arguments was recorded.")
    if len(matches) > 1:
        calls.remove(matches[0])
    if "error" in matches[0]:
        raise RuntimeError(matches[0]["error"])
    return json.loads(matches[0]["answer"])
