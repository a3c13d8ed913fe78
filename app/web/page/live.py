"""Following a session live."""

from fastapi import APIRouter

router = APIRouter()
