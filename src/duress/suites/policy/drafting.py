"""x"""

from duress.core.drafting import Drafting


class PolicyDrafting(Drafting):
    def __init__(self) -> None: ...
