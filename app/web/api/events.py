"""Server-sent events."""

from fastapi import APIRouter

router = APIRouter()
