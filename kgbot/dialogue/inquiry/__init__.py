"""The symptom inquiry in chat: hear an answer, choose the next move, and put it into words."""
