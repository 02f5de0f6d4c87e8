from cardsite.refusals import Refusal


class BadStack(Refusal):
    """Text or a file that does not give one clear order of cards."""

    code = "invalid_stack"
