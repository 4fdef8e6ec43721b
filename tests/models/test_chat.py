import pytest
from hosted import hosted

from minna import ModelError
from minna.models.hosted.chat import ChatClient, json_in


def said(content, reason="stop"):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": reason}]}


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_any_usual_form_of_the_url_reaches_the_endpoint(ending):
    with hosted(said(" Hello\n")) as service:
        chat = ChatClient(service.url.removesuffix("/v1") + ending, "small", api_key="k")
        assert chat.complete("Hi", system="Be brief") == "Hello"
    [request] = service.requests
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions", "Bearer k")
    assert request.body == {
        "model": "small",
        "messages": [{"role": "system", "content": "Be brief"}, {"role": "user", "content": "Hi"}],
    }


@pytest.mark.parametrize(
    "reply", ['{"a": 1}', 'Here:\n```json\n{"a": 1}\n```', '<think>\n{no}</think>\n{"a": 1}']
)
def test_json_is_asked_for_and_read_as_models_write_it(reply):
    with hosted(said(reply)) as service:
        text = ChatClient(service.url, "small").complete("Hi", json_mode=True, temperature=0)
    assert next(json_in(text)) == {"a": 1}
    body = service.requests[0].body
    assert (body["response_format"], body["temperature"]) == ({"type": "json_object"}, 0)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (said('{"a"', "length"), "cut off"),
        (said(None), "holds no message"),
        ((200, {"choices": []}), "holds no message"),
        ((200, ["x"]), "holds no message"),
        ((401, {}), "Check the API key"),
    ],
)
def test_a_flawed_reply_is_an_error_that_names_the_flaw(reply, message):
    with hosted(reply) as service, pytest.raises(ModelError, match=message):
        ChatClient(service.url, "small").complete("Hi")


def test_availability_is_one_request_for_the_models():
    with hosted((200, {"data": []}), (503, {})) as service:
        chat = ChatClient(service.url, "small")
        assert [chat.is_available(), chat.is_available()] == [True, False]
    assert [request.path for request in service.requests] == ["/v1/models"] * 2
