from django.urls import include, path

from .views import friends, table

_in_room = [
    path("look/", table.look, name="look"),
    path("notes/", table.notes_page, name="notes"),
    path("overdue/", table.count_as_given_up, name="overdue"),
    path("invite-friend/", table.invite_friend, name="invite-friend"),
    path("again/", table.play_again, name="play-again"),
]

urlpatterns = [
    path("g/<code>/", include(_in_room)),
    path("next-game/", table.next_game, name="next-game"),
    path("you/friends/", friends.friends, name="friends"),
    path("you/friends/<int:friend_id>/invite/", friends.invite, name="invite-to-game"),
    path("you/friends/<int:friend_id>/allow/", friends.allow, name="allow-invitations"),
    path("invitations/<int:invitation_id>/", friends.answer, name="answer-invitation"),
]
