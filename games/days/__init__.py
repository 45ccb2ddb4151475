"""Games over days: what happened meanwhile, notes, friends and invitations.

Their deadlines and forced moves are the core's, under the policy `over_days`.
"""
