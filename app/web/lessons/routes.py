"""The lesson pages."""

from fastapi import APIRouter

router = APIRouter()
