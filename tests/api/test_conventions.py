import pytest

PURCHASES = "/api/v1/trumps/purchases"


def problem(response, status):
    assert response.status_code == response.json()["status"] == status
    assert response["Content-Type"] == "application/problem+json"
    assert response["Idempotency-Window"] == "86400"
    return response.json()


def test_bad_input_is_a_problem_with_errors_by_field(api):
    body = problem(api.post(PURCHASES, {"count": 0}), 400)
    assert body["code"] == "invalid"
    assert body["errors"]["count"][0] in body["detail"]


def test_no_player_is_401(anonymous):
    response = anonymous.post(PURCHASES)
    assert problem(response, 401)["code"] == "no_player"
    assert response["WWW-Authenticate"] == "playerid"


def test_an_unknown_route_is_a_json_404(anonymous):
    assert problem(anonymous.get("/api/v1/no/"), 404)["code"] == "not_found"


def test_a_trailing_slash_is_optional(api):
    assert api.post(f"{PURCHASES}/").status_code == 201


def test_a_body_past_a_megabyte_is_refused_unread(api):
    body = {"count": 1, "padding": "x" * 2**20}
    assert problem(api.post(PURCHASES, body), 413)["code"] == "too_large"
    assert api.post("/battle", body).json()["errorCode"] == 11
    assert api.post(PURCHASES, body, format="multipart").status_code == 413


@pytest.mark.parametrize("cursor", ["x", "cD1hYmM=", "cD0A", "cD0xZTk5OQ=="])
def test_a_made_up_cursor_is_refused(api, cursor):
    response = api.get("/api/v1/trumps/battles", {"cursor": cursor})
    assert list(problem(response, 400)["errors"]) == ["cursor"]


def test_a_session_opens_the_api_but_only_with_csrf(signed_in):
    assert signed_in.post(PURCHASES).status_code == 201
    signed_in.handler.enforce_csrf_checks = True
    assert problem(signed_in.post(PURCHASES), 403)["code"] == "forbidden"


def test_a_wrong_player_id_does_not_fall_back_on_the_session(signed_in):
    response = signed_in.post(PURCHASES, headers={"playerid": "wrong"})
    assert response.status_code == 401


@pytest.mark.parametrize("path", ["/battle", PURCHASES])
def test_any_origin_may_call_the_api_without_cookies(client, path):
    ask = {"origin": "http://a.test", "access-control-request-method": "POST"}
    response = client.options(path, headers=ask)
    assert response["Access-Control-Allow-Origin"] == "*"
    assert "idempotency-key" in response["Access-Control-Allow-Headers"]
    assert "Access-Control-Allow-Credentials" not in response


def test_pages_are_closed_to_other_origins(client, db):
    response = client.get("/", headers={"origin": "http://a.test"})
    assert "Access-Control-Allow-Origin" not in response
