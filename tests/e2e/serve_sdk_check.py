"""Uses `retort serve` through OpenAI's own SDK. Arguments: the server's URL, its token, and a check's name."""

import sys
from concurrent.futures import ThreadPoolExecutor

import openai
from openai.types.responses import Response

client = openai.OpenAI(
    base_url=sys.argv[1] + "/v1", api_key=sys.argv[2], http_client=openai.DefaultHttpxClient(trust_env=False)
)


def logs(response: Response) -> list[str]:
    return [item.outputs[0].logs for item in response.output if item.type == "code_interpreter_call"]


def streamed(**request: object) -> Response:
    with client.responses.stream(model="any", **request) as stream:
        events = list(stream)
        response = stream.get_final_response()
    assert [event.sequence_number for event in events] == list(range(len(events)))
    assert "".join(e.delta for e in events if e.type == "response.output_text.delta") == response.output_text
    return response


def conversation() -> None:
    first = client.responses.create(model="any", input="Remember 6.", instructions="Answer in rhyme.")
    Response.model_validate(first.to_dict())
    assert (first.status, first.output_text, first.usage.total_tokens) == ("completed", "Saved, ż.", 50), first
    cited = first.output[-1].content[0].annotations[0]
    content = client.containers.files.content.retrieve(cited.file_id, container_id=cited.container_id)
    assert (cited.filename, content.read()) == ("page.html", b"<script>")

    second = streamed(input=[{"role": "user", "content": "Times 7?"}], previous_response_id=first.id)
    assert (logs(second), second.output_text) == (["42"], "It is 42."), second
    assert client.responses.retrieve(second.id).output_text == "It is 42."
    for previous, refusal in ((first.id, openai.ConflictError), ("resp_none", openai.BadRequestError)):
        try:
            client.responses.create(model="any", input="Again", previous_response_id=previous)
        except refusal as error:
            assert error.param == "previous_response_id"
        else:
            raise AssertionError(previous)


def crowd() -> None:
    def ask(number: int) -> Response:
        file = {"type": "input_file", "filename": f"{number}.txt", "file_data": "MQ=="}
        question = [{"role": "user", "content": [{"type": "input_text", "text": "List"}, file]}]
        return streamed(input=question) if number % 2 else client.responses.create(model="any", input=question)

    with ThreadPoolExecutor(20) as pool:
        responses = list(pool.map(ask, range(20)))
    assert [logs(response) for response in responses] == [[f"['{number}.txt']"] for number in range(20)], responses


{"conversation": conversation, "crowd": crowd}[sys.argv[3]]()
