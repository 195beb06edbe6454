"""The portraits, which a page asks for once it shows them."""

from fastapi import APIRouter, HTTPException, Response

from moderator.public.portraits import ROUTE
from moderator.views.public_state import PublicState


def routes(public_state: PublicState) -> APIRouter:
    router = APIRouter()

    @router.get(ROUTE)
    async def portrait(digest: str) -> Response:
        for each in public_state.bulletin.portraits.values():
            if each.digest == digest:
                # For one evening, so that a face does not blink at each redraw.
                keep = {"Cache-Control": "private, max-age=21600, immutable"}
                return Response(each.jpeg, media_type="image/jpeg", headers=keep)
        raise HTTPException(404)

    return router
